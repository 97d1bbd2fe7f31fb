package dev.umpire.description.draw;

/** Draws one variable's values over the rounds of an array or a repeat, or its one value in a test. */
interface Column {
    /**
     * Gives the variable its next value.
     *
     * @param left the rounds that are still to come, with this one
     * @param again whether the round is being drawn again, in which case any value will do
     */
    void draw(int left, boolean again) throws DeadEnd;

    static Column of(Role role, int count, Draft draft) {
        if (role.variable().isWord()) {
            return new WordColumn(role, count, draft);
        }
        return role.isSize() && !role.followsEarlierRounds()
                ? new SizeColumn(role, draft)
                : new NumberColumn(role, count, draft);
    }
}
