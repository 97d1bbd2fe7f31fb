apiVersion: v1
kind: Namespace
metadata:
  name: umpire
  labels:
    # No container is privileged, but the level baseline forbids the three options that the sandbox needs.
    pod-security.kubernetes.io/enforce: privileged
