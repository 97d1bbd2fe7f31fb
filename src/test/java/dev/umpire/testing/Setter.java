package dev.umpire.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.net.http.HttpRequest;
import java.time.Duration;

/** An instructor at work on one problem, through the API. */
public record Setter(Client client, SmallPackage problem) {
    public String slug() {
        return problem.slug();
    }

    public String path() {
        return "problems/" + slug();
    }

    public Reply send(byte[] zip) {
        Sandboxes.require();
        return client.send(
                "PUT", path(), HttpRequest.BodyPublishers.ofByteArray(zip), "Content-Type", "application/zip");
    }

    /** Gives the revision once its check has ended. */
    public Reply upload(byte[] zip) {
        String revision = path() + "/revisions/" + send(zip).expect(202).field("revision");
        return await().atMost(Duration.ofMinutes(2))
                .until(
                        () -> client.get(revision).expect(200),
                        reply -> !reply.field("status").equals("checking"));
    }

    public Reply upload() {
        return upload(Zips.of(problem.folder()));
    }

    /** Uploads the package as it is now, and gives the number of the revision, which must pass. */
    public String pass() {
        Reply checked = upload();
        assertThat(checked.field("status")).as(checked.text()).isEqualTo("passed");
        return checked.field("revision");
    }

    public Reply publish(String revision, String body) {
        return client.post(path() + "/revisions/" + revision + "/publish", body);
    }

    /** Uploads the package as it is now, publishes it, and gives the slug. */
    public String release() {
        publish(pass(), "").expect(200);
        return slug();
    }

    /** Applies a rejudge, and gives its preview. */
    public Reply rejudge(String query) {
        String rejudge = "rejudges/"
                + client.post(path() + "/rejudges" + query, "").expect(202).field("id");
        Reply preview = await().until(
                        () -> client.get(rejudge),
                        reply -> reply.field("status").equals("ready"));
        client.post(rejudge + "/apply", "").expect(200);
        return preview;
    }
}
