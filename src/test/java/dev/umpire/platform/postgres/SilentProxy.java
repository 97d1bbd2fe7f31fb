package dev.umpire.platform.postgres;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.io.IOUtils;

/** Stands on loopback before a test's own PostgreSQL. A connection that it silences stays open, and carries nothing. */
final class SilentProxy implements AutoCloseable {
    private static final class Link {
        private final Socket client;
        private final Socket server;
        private volatile boolean silent;

        Link(Socket client, Socket server) {
            this.client = client;
            this.server = server;
        }

        void pass(Socket from, Socket to) {
            byte[] buffer = new byte[1 << 16];
            try {
                from.setTcpNoDelay(true);
                for (int read; (read = from.getInputStream().read(buffer)) >= 0; ) {
                    if (!silent) {
                        to.getOutputStream().write(buffer, 0, read);
                    }
                }
            } catch (IOException closed) {
                IOUtils.closeQuietly(from);
            }
            if (!silent) {
                close();
            }
        }

        void close() {
            IOUtils.closeQuietly(client, server);
        }
    }

    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final List<Link> links = new CopyOnWriteArrayList<>();
    private final String directUrl;
    private final int port;

    SilentProxy(String directUrl) throws IOException {
        this.directUrl = directUrl;
        this.port = URI.create(directUrl.substring("jdbc:".length())).getPort();
        start(this::serve);
    }

    String jdbcUrl() {
        return directUrl.replace(":" + port + "/", ":" + listener.getLocalPort() + "/");
    }

    /** Connections that are made afterwards work. */
    void silenceAll() {
        links.forEach(link -> link.silent = true);
    }

    private void serve() {
        try {
            while (true) {
                Link link = new Link(listener.accept(), new Socket(InetAddress.getLoopbackAddress(), port));
                links.add(link);
                start(() -> link.pass(link.client, link.server));
                start(() -> link.pass(link.server, link.client));
            }
        } catch (IOException closed) {
            links.forEach(Link::close);
        }
    }

    private static void start(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
