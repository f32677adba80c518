apiVersion: v2
name: gallery
description: Broken on purpose. Its values name an image tag that does not exist
version: 0.1.0
