package dev.umpire.cli.admin;

import dev.umpire.platform.CannotStart;
import dev.umpire.platform.Environment;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.UnknownHostException;

/** Where the server listens. */
record ListenAddress(String host, int port) {
    static ListenAddress from(Environment environment) {
        return new ListenAddress(
                environment.text("UMPIRE_HOST").orElse("127.0.0.1").strip(),
                environment.number("UMPIRE_PORT", 8080, 1, 65_535));
    }

    /** Fails early if the port is taken, before anything slow is started. */
    void requireFree() {
        try (ServerSocket socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(InetAddress.getByName(host), port));
        } catch (UnknownHostException e) {
            throw CannotStart.badSetting("UMPIRE_HOST must be an address of this machine, not '" + host + "'.");
        } catch (IOException e) {
            throw new CannotStart(
                    "Cannot listen on port " + port + " of " + host + ": " + e.getMessage()
                            + ". Stop what is using it, or choose another with UMPIRE_PORT or UMPIRE_HOST.",
                    e);
        }
    }

    String url() {
        return "http://" + (host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host) + ":" + port;
    }
}
