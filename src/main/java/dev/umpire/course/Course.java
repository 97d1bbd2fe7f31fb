package dev.umpire.course;

import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Slugs;
import dev.umpire.platform.StoredJson;
import dev.umpire.scoring.Weights;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.LockModeType;
import jakarta.persistence.Table;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.hibernate.annotations.NaturalId;

/** A roster and its staff. */
@Entity
@Table(name = "courses")
public class Course extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    @NaturalId
    public String slug;

    public String title;

    /** The IANA name of the zone whose calendar counts the late days. */
    String timeZone;

    /** The late days that cost each student nothing. */
    public int slipDays;

    /** Its {@link #categories()} as JSON. */
    String categories;

    public List<Weights.Category> categories() {
        return List.of(StoredJson.read(categories, Weights.Category[].class));
    }

    public void copyPolicyOf(Course original) {
        slipDays = original.slipDays;
        categories = original.categories;
    }

    public ZoneId zone() {
        return ZoneId.of(timeZone);
    }

    public GradeLog.Subject logSubject() {
        return new GradeLog.Subject(id, null, null);
    }

    public static Optional<Course> named(String slug) {
        return Slugs.isValid(slug)
                ? getSession().bySimpleNaturalId(Course.class).loadOptional(slug)
                : Optional.empty();
    }

    public static Refusal taken(String slug) {
        return Refusal.wrongState("There is a course " + slug + " already. Choose another slug.");
    }

    public static Refusal absent(String slug) {
        return Refusal.notFound("You are in no course " + Refusal.quote(slug) + ".")
                .withAdvice("GET /api/v1/courses lists yours.");
    }

    public static Optional<Course> lock(String slug) {
        return Slugs.isValid(slug)
                ? find("slug", slug).withLock(LockModeType.PESSIMISTIC_WRITE).firstResultOptional()
                : Optional.empty();
    }

    /** Returns false if the slug is taken. */
    static boolean insert(String slug, String title, ZoneId zone) {
        return Queries.update(
                        "insert into courses (slug, title, time_zone) values (?1, ?2, ?3) on conflict do nothing",
                        slug,
                        title,
                        zone.getId())
                == 1;
    }
}
