apiVersion: v2
name: newsletter
description: Broken on purpose. It reads a key that its Secret does not have
version: 0.1.0
