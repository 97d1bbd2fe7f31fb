package dev.umpire;

import org.junit.platform.suite.api.ExcludePackages;
import org.junit.platform.suite.api.SelectClasses;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/**
 * Every {@code *Test} class that {@link PlainSuite} and {@link WebSuite} leave out. Maven runs the three at the same time,
 * each in a JVM of its own. If Maven shared out single classes, Quarkus would restart for each one.
 */
@Suite
// A scan of packages drops, unseen, every class that it cannot load, as when Quarkus fails to build. A named class
// fails.
@SelectClasses(names = "dev.umpire.account.AccountsTest")
@SelectPackages("dev.umpire")
@ExcludePackages({
    "dev.umpire.convert",
    "dev.umpire.counterexample",
    "dev.umpire.judge",
    "dev.umpire.shrink",
    "dev.umpire.problemformat",
    "dev.umpire.run",
    "dev.umpire.verify",
    "dev.umpire.problem",
    "dev.umpire.standings",
    "dev.umpire.web"
})
class CoreSuite {}
