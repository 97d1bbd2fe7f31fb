package dev.umpire.problem;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.umpire.platform.Queries;
import dev.umpire.scoring.PartList;
import dev.umpire.scoring.PartMapping;
import dev.umpire.scoring.Slot;
import dev.umpire.scoring.Task;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gives problems as scoring takes them: the parts of one revision, and how those of the others map to them. */
@Singleton
public final class ScoringTasks {
    /** Only a revision that has been published judges work that counts, so mappings hold until the next publication. */
    private record Key(long revisionId, int publications) {}

    private record PartRow(
            long revisionId,
            String name,
            BigDecimal points,
            @Nullable String source) {}

    private static final String PARTS = """
            select p.revision_id, p.name, p.points, p.source from parts p join revisions r on r.id = p.revision_id
            where r.problem_id = ?1 order by p.revision_id, p.position""";

    private final Cache<Key, Map<Long, PartMapping>> mappings =
            Caffeine.newBuilder().maximumSize(10_000).build();

    /** {@code counting} is the revision whose parts and points count. */
    @Transactional(TxType.MANDATORY)
    public Task of(long contestId, Outline counting, boolean shown) {
        Problem problem = Problem.findById(counting.problemId());
        Key key = new Key(counting.revisionId(), problem.publications);
        Map<Long, PartMapping> known = mappings.getIfPresent(key);
        if (known == null) {
            known = readMappings(counting);
            mappings.put(key, known);
        }
        return new Task(new Slot(contestId, problem.id), problem.slug, counting.partPoints(), shown, known);
    }

    /** Maps the parts of each revision with other parts or points, by its id, to those of {@code counting}. */
    public static Map<Long, PartMapping> readMappings(Outline counting) {
        Map<Long, List<PartList.Part>> revisions = new TreeMap<>();
        Queries.select(PartRow.class, PARTS, counting.problemId())
                .list()
                .forEach(row -> revisions
                        .computeIfAbsent(row.revisionId(), id -> new ArrayList<>())
                        .add(new PartList.Part(row.name(), row.points(), row.source())));
        PartList own = new PartList(counting.revisionId(), revisions.getOrDefault(counting.revisionId(), List.of()));
        return PartMapping.all(
                revisions.entrySet().stream()
                        .map(revision -> new PartList(revision.getKey(), revision.getValue()))
                        .toList(),
                own);
    }
}
