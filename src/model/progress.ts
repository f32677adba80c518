/** The live log. An implementation redacts each line, and keeps it from acting as a command or an escape sequence. */
export type Progress = (line: string, tone?: 'good' | 'warning' | 'bad' | 'quiet') => void
