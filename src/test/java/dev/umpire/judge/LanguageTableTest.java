package dev.umpire.judge;

import java.util.List;

/** The languages whose tools are small and quick. */
class LanguageTableTest extends LanguageTable {
    @Override
    List<String> languages() {
        return FIRST_TIER;
    }
}
