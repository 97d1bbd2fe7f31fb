package dev.umpire.grading.counterexample;

import java.io.IOException;
import java.time.Instant;
import dev.umpire.judge.ProblemFault;
import dev.umpire.counterexample.SearchResult;
import jakarta.inject.Singleton;
@Singleton
record Searcher() {
    SearchResult search(Rejected rejected, Instant now, Ration ration, WorkClock time)
            throws ProblemFault, IOException, InterruptedException {
        return SearchResult.none("This server cannot search yet.");
    }
}
