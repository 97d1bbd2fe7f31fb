package dev.umpire.problemformat;

import java.io.IOException;
import java.util.List;

/** What the validators are told about a part: that of the test group of its name, else that of all secret data. */
public record ValidatorArguments(List<String> input, List<String> output) {
    static final ValidatorArguments NONE = new ValidatorArguments(List.of(), List.of());

    /** These arguments, overridden by those that {@code group}'s file gives. */
    ValidatorArguments under(PackageFiles files, String group) throws IOException {
        String path = group + "/test_group.yaml";
        if (!files.isFile(path)) {
            return this;
        }
        Yaml yaml = files.yaml(path);
        return new ValidatorArguments(
                yaml.get("input_validator_args").words(input),
                yaml.get("output_validator_args").words(output));
    }
}
