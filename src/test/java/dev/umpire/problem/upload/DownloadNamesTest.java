package dev.umpire.problem.upload;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DownloadNamesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "median",
                "median-3",
                "median-3 (1)",
                "median-3(1)",
                "median-3-2",
                "median-2 copy",
                "median-1 - Copy",
                "median (1)"
            })
    void whatBrowsersCallADownloadFits(String name) {
        assertThat(DownloadNames.fits(name, "median", 3)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"median-4", "median-3d", "median filter", "median-of-3", "a-median-3", "median-99999999999"})
    void otherNamesDoNot(String name) {
        assertThat(DownloadNames.fits(name, "median", 3)).isFalse();
    }
}
