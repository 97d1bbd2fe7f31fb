package dev.umpire.web.solving;

import dev.umpire.grading.program.ProgramView;
import io.quarkus.qute.TemplateExtension;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** The ways in which a page lists a program's cases. */
@TemplateExtension
final class CaseLists {
    private CaseLists() {}

    static List<List<ProgramView.CaseView>> byGroup(List<ProgramView.CaseView> cases) {
        return List.copyOf(cases.stream()
                .collect(Collectors.groupingBy(ProgramView.CaseView::group, LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    static List<ProgramView.CaseView> withFigures(List<ProgramView.CaseView> cases) {
        return cases.stream().filter(one -> one.seconds() != null).toList();
    }
}
