package dev.umpire.platform.http;

import dev.umpire.platform.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyInputStream;

/** Unzips a request's body. A failure to read is the sender's fault, and becomes a 400. */
public final class Gunzip extends ProxyInputStream {
    public Gunzip(InputStream zipped) {
        super(zipped);
        try {
            in = new GZIPInputStream(zipped);
        } catch (IOException e) {
            IOUtils.closeQuietly(zipped);
            handleIOException(e);
        }
    }

    @Override
    protected void handleIOException(IOException e) {
        throw Refusal.malformed("The body is not gzip data, or is cut short, though Content-Encoding says gzip.");
    }
}
