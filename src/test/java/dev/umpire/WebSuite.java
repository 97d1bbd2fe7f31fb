package dev.umpire;

import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/**
 * The packages that {@link CoreSuite} excludes, chosen so that both take about as long. The tests of {@code run} overload
 * the machine on purpose, so they share a JVM with the browser, where a lock keeps the two apart.
 */
@Suite
@SelectPackages({"dev.umpire.problem", "dev.umpire.run", "dev.umpire.standings", "dev.umpire.web"})
class WebSuite {}
