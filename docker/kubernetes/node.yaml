# What web nodes and workers have in common. It is merged into both Deployments.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  template:
    spec:
      automountServiceAccountToken: false
      # Or a Service named umpire would set UMPIRE_PORT to a URL.
      enableServiceLinks: false
      # Gives the pod an init process, which collects the orphans of programs.
      shareProcessNamespace: true
      # An unmasked /proc is allowed only in a user namespace.
      hostUsers: false
      terminationGracePeriodSeconds: 60
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
      containers:
        - name: umpire
          envFrom:
            - configMapRef:
                name: settings
            # UMPIRE_DB_URL and UMPIRE_ADMIN_PASSWORD.
            - secretRef:
                name: umpire
          ports:
            - name: http
              containerPort: 8080
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
            # Bubblewrap makes namespaces, mounts in them, and needs a /proc of its own.
            seccompProfile:
              type: Unconfined
            appArmorProfile:
              type: Unconfined
            procMount: Unmasked
          # Ten minutes, since the port opens only after the migrations.
          startupProbe:
            httpGet: {path: /q/health/live, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 300
          # Patient: taking out a node that is merely busy would add its load to the others'.
          readinessProbe:
            httpGet: {path: /q/health/ready, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 6
          # It does not ask the database, whose absence no restart would mend.
          livenessProbe:
            httpGet: {path: /q/health/live, port: http}
            periodSeconds: 10
            timeoutSeconds: 10
            failureThreshold: 6
          volumeMounts:
            - {name: data, mountPath: /var/lib/umpire}
            - {name: tmp, mountPath: /tmp}
      # Only caches, and uploads in progress.
      volumes:
        - {name: data, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
