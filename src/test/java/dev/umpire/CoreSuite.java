package dev.umpire;

import org.junit.platform.suite.api.ExcludePackages;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/**
 * Every {@code *Test} class that {@link WebSuite} leaves out. Maven runs the two suites at the same time, each in a JVM
 * with a Quarkus and a PostgreSQL of its own. If Maven shared out single classes, Quarkus would restart for each one.
 */
@Suite
@SelectPackages("dev.umpire")
@ExcludePackages({"dev.umpire.problem", "dev.umpire.run", "dev.umpire.standings", "dev.umpire.web"})
class CoreSuite {}
