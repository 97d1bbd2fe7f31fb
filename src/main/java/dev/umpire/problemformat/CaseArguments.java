package dev.umpire.problemformat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * What the programs are told about a case.
 *
 * @param input for every input validator
 * @param inputByName for the input validator of that name alone
 * @param output for the output validator
 * @param solution for the solution
 */
public record CaseArguments(
        List<String> input, Map<String, List<String>> inputByName, List<String> output, List<String> solution) {
    static final CaseArguments NONE = new CaseArguments(List.of(), Map.of(), List.of(), List.of());

    public List<String> forInputValidator(String path) {
        List<String> own = inputByName.getOrDefault(
                FilenameUtils.getName(path), inputByName.getOrDefault(FilenameUtils.getBaseName(path), input));
        return Stream.concat(own.stream(), solution.stream()).toList();
    }

    /** These arguments, overridden key by key. The problem's own {@code flags} always go first. */
    CaseArguments under(Yaml settings, List<String> flags) {
        Yaml inputs = settings.either("input_validator_args", "input_validator_flags");
        Map<String, List<String>> byName = new HashMap<>(inputs.isPresent() ? Map.of() : inputByName);
        if (inputs.get("flags").isPresent()) {
            byName.put(inputs.get("name").text(), inputs.get("flags").words(List.of()));
        } else {
            inputs.keys().forEach(name -> byName.put(name, inputs.get(name).words(List.of())));
        }
        List<String> outputs = settings.either("output_validator_args", "output_validator_flags")
                .words(output.subList(Math.min(flags.size(), output.size()), output.size()));
        return new CaseArguments(
                inputs.isMap() ? List.of() : inputs.words(input),
                Map.copyOf(byName),
                Stream.concat(flags.stream(), outputs.stream()).toList(),
                settings.get("args").words(solution));
    }
}
