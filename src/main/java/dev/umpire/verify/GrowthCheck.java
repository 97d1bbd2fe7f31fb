package dev.umpire.verify;

import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Growth;
import dev.umpire.problemformat.Numbers;
import java.io.IOException;
import java.util.Collections;
import java.util.Locale;
import java.util.Optional;

/** Compares the growth of the reference's running time with what {@code umpire.yaml} expects. */
final class GrowthCheck {
    private GrowthCheck() {}

    /** Empty if the package expects no growth, or its programs could not be built. */
    static Optional<Finding> check(CheckContext context, Builds builds) throws IOException, InterruptedException {
        Growth growth = context.problem().umpire().growth();
        String reference = builds.reference();
        return growth != null && reference != null && builds.canRun(growth.generator())
                ? Optional.of(measure(context, growth, reference))
                : Optional.empty();
    }

    private static Finding measure(CheckContext context, Growth growth, String reference)
            throws IOException, InterruptedException {
        GrowthTimer timer = new GrowthTimer(context, growth, reference);
        GrowthCurve.Fit fit = context.problem().type().interactive()
                ? null
                : GrowthCurve.measure(timer, growth.exponent()).orElse(null);
        if (fit == null) {
            return new Finding(
                    Finding.Level.INFO,
                    reference,
                    "Its growth could not be told: no size that can be run takes long enough. " + timer.obstacle());
        }
        String basis = String.format(
                Locale.ROOT,
                "from n = %d to %d; growth.expect is %s, with the exponent %s.",
                fit.smallest(),
                fit.largest(),
                growth.expect(),
                Numbers.plain(growth.exponent()));
        String found = String.format(Locale.ROOT, "Its growth has the exponent %.2f, fitted %s", fit.exponent(), basis);
        return switch (fit.result()) {
            case AS_EXPECTED -> new Finding(Finding.Level.INFO, reference, found);
            case STEEPER, FLATTER -> new Finding(Finding.Level.WARNING, reference, found + " Mend whichever is wrong.");
            case UNCLEAR ->
                new Finding(
                        Finding.Level.INFO,
                        reference,
                        String.format(
                                Locale.ROOT,
                                "Its growth could not be told: the exponent came out between %.2f and %.2f, fitted %s %s",
                                Collections.min(fit.exponents()),
                                Collections.max(fit.exponents()),
                                basis,
                                (timer.obstacle() + " A quieter machine may give a clearer result.").strip()));
        };
    }
}
