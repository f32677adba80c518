apiVersion: v2
name: website
description: A healthy nginx, which docs/getting-started.md breaks and fixes
version: 0.1.0
