apiVersion: v2
name: billing
description: Broken on purpose. Its migration hook fails, and Helm deletes it together with its log
version: 0.1.0
