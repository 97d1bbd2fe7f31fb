package dev.umpire.problem;

import dev.umpire.account.Account;
import dev.umpire.account.Caller;
import dev.umpire.account.Profile;
import dev.umpire.account.Role;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.http.Page;
import dev.umpire.platform.http.Paging;
import dev.umpire.problem.revision.Revision;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/**
 * Decides who owns a problem. Admins own only the bundled problems. They may change any problem's owners, which the
 * other owners can see, so that a problem is not lost when its instructor leaves.
 */
@Singleton
public final class Owners {
    /** A condition on a problem {@code p}, given the caller's id and whether they are an admin. */
    private static final String OWNED = """
            (exists (from Owner o where o.problemId = p.id and o.accountId = ?1)
             or (?2 = true and exists (from Revision r where r.problemId = p.id and r.bundled)))""";

    /** An account that is no longer an instructor stays listed as an owner, but has no owner's rights. */
    public boolean owns(Caller caller, long problemId) {
        return caller.isInstructor()
                && Transactions.call(() -> Problem.count(
                                "from Problem p where p.id = ?3 and " + OWNED,
                                caller.accountId(),
                                caller.isAdmin(),
                                problemId))
                        > 0;
    }

    public List<Problem> ownedBy(Caller caller, Paging paging) {
        return Problem.<Problem>find(
                        "from Problem p where p.id > ?3 and " + OWNED + " order by p.id",
                        caller.accountId(),
                        caller.isAdmin(),
                        paging.cursorOr(0))
                .range(0, paging.size())
                .list();
    }

    public Optional<Problem> owned(Caller caller, String slug) {
        return Transactions.call(() -> Problem.named(slug)).filter(problem -> owns(caller, problem.id));
    }

    /** The problem, for an owner who reads what nobody else may. Others are not told that it exists. */
    public Problem toRead(Caller caller, String slug) {
        return owned(caller, slug).orElseThrow(() -> notOwned(slug));
    }

    public static Refusal notOwned(String slug) {
        return Refusal.notFound("You own no problem " + Refusal.quote(slug) + ".")
                .withAdvice("GET /api/v1/me/problems lists yours.");
    }

    /** The problem, for an owner who changes it, locked until the caller's transaction ends. */
    public Problem toChange(Caller caller, String slug) {
        caller.requireInstructor("change a problem");
        Problem problem = lockExisting(slug);
        requireOwner(caller, problem);
        return problem;
    }

    public void requireOwner(Caller caller, Problem problem) {
        if (!owns(caller, problem.id)) {
            throw Refusal.forbidden("The problem " + problem.slug + " is somebody else's. Choose another slug, or ask"
                    + " one of its owners to add you.");
        }
    }

    /** Loads no entity before the lock, or the locking query would hand back that stale copy. */
    private static Problem lockExisting(String slug) {
        return Problem.lockIfAny(slug).orElseThrow(() -> Problem.absent(slug));
    }

    public Page<Profile> list(Caller caller, String slug) {
        return Transactions.call(() -> listOf(
                caller.isAdmin() ? Problem.named(slug).orElseThrow(() -> Problem.absent(slug)) : toRead(caller, slug)));
    }

    static Page<Profile> listOf(Problem problem) {
        List<Profile> owners = Queries.hql(Profile.class, """
                        select u.username, u.name, u.role from Owner o join Account u on u.id = o.accountId
                        where o.problemId = ?1 order by o.id""", problem.id).list();
        return new Page<>(owners, null);
    }

    public Page<Profile> add(Caller caller, String slug, String username) {
        return Transactions.call(() -> {
            Problem problem = toAdminister(caller, slug);
            Account account = Account.existing(username);
            if (account.role == Role.STUDENT) {
                throw Refusal.invalid(account.username + " is a student, and an owner sees the solutions. Ask an admin"
                        + " to make them an instructor first.");
            }
            Owner.add(problem.id, account.id);
            return listOf(problem);
        });
    }

    public Page<Profile> remove(Caller caller, String slug, String username) {
        return Transactions.call(() -> {
            Problem problem = toAdminister(caller, slug);
            Owner.delete("problemId = ?1 and accountId = ?2", problem.id, Account.existing(username).id);
            if (!Owner.exists(problem.id) && !Revision.anyBundled(problem.id)) {
                throw Refusal.wrongState(username + " is the only owner of " + slug + ". Add another one first.");
            }
            return listOf(problem);
        });
    }

    /** Locks and returns the problem for one of its owners or for an admin. */
    Problem toAdminister(Caller caller, String slug) {
        return caller.isAdmin() ? lockExisting(slug) : toChange(caller, slug);
    }
}
