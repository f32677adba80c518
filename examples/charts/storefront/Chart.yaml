apiVersion: v2
name: storefront
description: A healthy chart, with a hook that migrates its database and a test
version: 0.1.0
