package dev.umpire.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.platform.Fields;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.ProblemDetails;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class FieldLabelsTest {
    @Test
    void aPageCallsFieldsByTheirLabelsAndTheApiByTheirNames() {
        Refusal refusal = Refusal.invalidField("late.until", "must not be before %s.", "ends_at");

        assertThat(FieldLabels.sentence(refusal))
                .isEqualTo("The end of the late days must not be before the deadline.");
        assertThat(ProblemDetails.of(refusal))
                .isEqualTo(new ProblemDetails(
                        "about:blank",
                        "Unprocessable Entity",
                        422,
                        "late.until must not be before ends_at.",
                        "invalid",
                        "late.until"));
    }

    @Test
    void onlyTheApiGivesAdvice() {
        Refusal refusal =
                Refusal.notFound("You have no submission 7.").withAdvice("GET /api/v1/submissions lists yours.");

        assertThat(FieldLabels.sentence(refusal)).isEqualTo("You have no submission 7.");
        assertThat(refusal.detail()).isEqualTo("You have no submission 7. GET /api/v1/submissions lists yours.");
    }

    @Test
    void aPageKeepsEverySentenceThatIsNotAdvice() {
        Refusal refusal = Refusal.invalid("It wants the program. Nothing was stored.")
                .withAdvice("With curl, send -F source=@PROGRAM.");

        assertThat(FieldLabels.sentence(refusal)).isEqualTo("It wants the program. Nothing was stored.");
    }

    @Test
    void whatAUserWroteStaysAsItIs() {
        assertThat(FieldLabels.sentence(Refusal.notFound("There is no contest 'ends_at'.")))
                .isEqualTo("There is no contest 'ends_at'.");
        assertThat(FieldLabels.sentence(thrownBy(() -> Fields.flag("dropped", "ends_at %s"))))
                .isEqualTo("Dropped must be true or false, not 'ends_at %s'.");
    }

    @Test
    void aFieldIsCapitalisedAndAUsernameIsNot() {
        assertThat(FieldLabels.sentence(thrownBy(() -> Fields.required("title", " "))))
                .isEqualTo("Title is missing.");
        assertThat(FieldLabels.sentence(Refusal.notFound("ann is no student of algo.")))
                .isEqualTo("ann is no student of algo.");
    }

    @Test
    void aDescribedValueIsNoField() {
        assertThat(thrownBy(() -> Fields.required("A part's name", " ")).field())
                .isEmpty();
    }

    private static Refusal thrownBy(Runnable check) {
        return Assertions.catchThrowableOfType(Refusal.class, check::run);
    }
}
