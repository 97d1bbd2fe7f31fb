package dev.umpire.account;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.identity.Identities;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.text.Normalizer;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The names under which accounts appear to others: aliases, and the name that is left after anonymising. */
@Singleton
public final class PublicNames {
    private static final Pattern ALIAS = Pattern.compile("[\\p{L}\\p{N}]([ ._-]?[\\p{L}\\p{M}\\p{N}]){0,31}");
    private static final int LONGEST_ALIAS = 32;

    private final Tokens tokens;
    private final Event<Anonymising> erasures;
    private final Event<AccountChanged> changes;

    PublicNames(Tokens tokens, Event<Anonymising> erasures, Event<AccountChanged> changes) {
        this.tokens = tokens;
        this.erasures = erasures;
        this.changes = changes;
    }

    /** Sets the caller's alias, or clears it if null or empty. Fire {@link AccountChanged} after the commit. */
    @Transactional(TxType.MANDATORY)
    public static void setAlias(Caller caller, @Nullable String given) {
        String wanted = Normalizer.normalize(requireNonNullElse(given, "").strip(), Normalizer.Form.NFKC);
        if (!wanted.isEmpty()
                && (wanted.length() > LONGEST_ALIAS || !ALIAS.matcher(wanted).matches())) {
            throw Refusal.invalidField(
                    "alias", "must have up to 32 letters and digits, with single spaces or . _ - between them.");
        }
        String alias = wanted.isEmpty() ? null : wanted;
        Account.lockNames();
        if (alias != null
                && Account.count("id <> ?1 and lower(?2) in (lower(username), lower(alias))", caller.accountId(), alias)
                        > 0) {
            throw Refusal.wrongState(Refusal.quote(alias) + " is somebody's username or alias. Choose another.");
        }
        Account.update("alias = ?1 where id = ?2", alias, caller.accountId());
    }

    /** Anonymises an account for good. Its work and scores stay, under a new name that nobody can sign in to. */
    public Profile anonymise(Caller caller, String username) {
        caller.requireAdmin("anonymise an account");
        Profile left = Transactions.call(() -> erase(Account.existing(username)));
        tokens.invalidateCache();
        changes.fire(new AccountChanged(left.username()));
        return left;
    }

    /** Anonymises one account. Observers of {@link Anonymising} call it for other accounts of the same person. */
    public Profile erase(Account account) {
        if (account.role == Role.ADMIN) {
            throw Refusal.wrongState(account.username + " is an admin. Give them another role first.");
        }
        String name = "anonymous-" + UUID.randomUUID().toString().substring(24);
        Account.update("username = ?1, name = ?1, alias = null, anonymised = true where id = ?2", name, account.id);
        account.replacePassword(null, null);
        Identities.erase(account);
        erasures.fire(new Anonymising(account.id, name));
        return new Profile(name, name, account.role);
    }
}
