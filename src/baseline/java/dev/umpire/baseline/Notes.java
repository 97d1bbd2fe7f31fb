package dev.umpire.baseline;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import io.quarkus.runtime.annotations.QuarkusMain;
import io.smallrye.common.annotation.NonBlocking;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;

@Path("/notes")
public class Notes {
    @POST
    @Transactional
    public Note add(String text) {
        Note note = new Note();
        note.text = text;
        note.persist();
        return note;
    }

    @GET
    public long count() {
        return Note.count();
    }

    /** What it costs just to send a page of this size. */
    @GET
    @Path("/bytes/{size}")
    @NonBlocking
    public byte[] bytes(int size) {
        return new byte[size];
    }

    @QuarkusMain
    public static class Main implements QuarkusApplication {
        @Override
        public int run(String... arguments) {
            System.out.println("The baseline is ready at /notes");
            Quarkus.waitForExit();
            return 0;
        }
    }
}
