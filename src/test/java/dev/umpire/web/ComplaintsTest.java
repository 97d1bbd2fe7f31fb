package dev.umpire.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComplaintsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "late.until must not be before ends_at. | The end of the late days must not be before the deadline.",
                "You have no submission 7. GET /api/v1/submissions lists yours. | You have no submission 7.",
                "It wants the program. With curl, send -F source=@PROGRAM. Nothing was stored. | It wants the program. Nothing was stored.",
                "There is no contest 'ends_at'. | There is no contest 'ends_at'.",
                "title is missing. | Title is missing.",
                "ann is no student of algo. | ann is no student of algo."
            })
    void aRefusalLosesWhatOnlyAProgramCouldUse(String forApi, String forPage) {
        assertThat(Complaints.forPage(forApi)).isEqualTo(forPage);
    }
}
