package dev.umpire.account;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.platform.Environment;
import dev.umpire.platform.Transactions;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import java.time.InstantSource;
import org.apache.commons.lang3.RandomStringUtils;

/** Makes the account {@code admin} at the first start, or gives it a new password when the operator asks. */
final class FirstAdmin {
    private static final Profile ADMIN = new Profile("admin", "Administrator", Role.ADMIN);

    void ensure(@Observes StartupEvent event, Environment environment, InstantSource clock) {
        AccountSettings settings = AccountSettings.from(environment);
        if (!settings.resetAdminPassword()
                && Transactions.call(() -> Account.named(ADMIN.username())).isPresent()) {
            return;
        }
        String password = requireNonNullElse(
                settings.adminPassword(), RandomStringUtils.secure().next(24, "0123456789abcdef"));
        String hash = Passwords.hash(password);
        boolean set = Transactions.call(
                () -> Account.insert(ADMIN, hash, clock.instant()) || (settings.resetAdminPassword() && reset(hash)));
        if (set && settings.adminPassword() == null) {
            // This bypasses the log, which may be collected and kept.
            System.out.println("The password of admin, shown only this once: " + password);
        }
    }

    private static boolean reset(String hash) {
        Account admin = Account.named(ADMIN.username()).orElseThrow();
        admin.replacePassword(hash, null);
        return Account.update("role = ?1 where id = ?2", Role.ADMIN, admin.id) == 1;
    }
}
