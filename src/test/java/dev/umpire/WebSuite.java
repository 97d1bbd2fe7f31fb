package dev.umpire;

import org.junit.platform.suite.api.SelectClasses;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** The pages, and enough other packages that this takes about as long as {@link CoreSuite}. */
@Suite
// It is named for the reason that CoreSuite gives.
@SelectClasses(names = "dev.umpire.web.SessionsTest")
@SelectPackages({"dev.umpire.problem", "dev.umpire.standings", "dev.umpire.web"})
class WebSuite {}
