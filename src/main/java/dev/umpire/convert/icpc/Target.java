package dev.umpire.convert.icpc;

import dev.umpire.convert.CannotConvert;
import dev.umpire.convert.PackageWriter;
import dev.umpire.problemformat.Findings;

/** The package that is being written, and what its author is told of it. */
record Target(PackageWriter files, boolean isLegacy, Findings findings) {
    /** {@code feature} completes "The legacy format has no". */
    void refuseInLegacy(boolean isUsed, String feature) throws CannotConvert {
        if (isLegacy && isUsed) {
            throw new CannotConvert("The legacy format has no " + feature + ", but the format 2025-09 has.");
        }
    }
}
