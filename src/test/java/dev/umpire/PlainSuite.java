package dev.umpire;

import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** The packages that run programs without a server. They keep a core busy while the other suites wait. */
@Suite
@SelectPackages({
    "dev.umpire.convert",
    "dev.umpire.description",
    "dev.umpire.counterexample",
    "dev.umpire.judge",
    "dev.umpire.shrink",
    "dev.umpire.problemformat",
    "dev.umpire.run",
    "dev.umpire.verify"
})
class PlainSuite {}
