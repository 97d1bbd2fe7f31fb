package dev.umpire.course.roster;

import dev.umpire.account.Account;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** The registered accounts that staff say are their students', by username in lower case. */
public record ConfirmedAccounts(Set<String> usernames) {
    public static final ConfirmedAccounts NONE = new ConfirmedAccounts(Set.of());
    public static final ConfirmedAccounts ALL = new ConfirmedAccounts(Set.of("*"));

    /** Parses values that each hold usernames separated by commas, or {@code *} for all. */
    static ConfirmedAccounts parse(List<String> values) {
        return new ConfirmedAccounts(values.stream()
                .flatMap(value -> Arrays.stream(value.split(",")))
                .map(username -> username.strip().toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet()));
    }

    boolean includes(Account account) {
        return usernames.contains("*") || usernames.contains(account.username.toLowerCase(Locale.ROOT));
    }
}
