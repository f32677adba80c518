apiVersion: v2
name: shop
description: Broken on purpose. Its pre-install hook uses a ServiceAccount that Helm creates only afterwards
version: 0.1.0
