/**
 * Finds out what went wrong inside a running program, and where.
 *
 * <p>A language's {@link dev.umpire.run.fault.CrashSigns} read a {@link dev.umpire.run.fault.Fault} from what its runtime
 * printed as it died. Where that says too little, its {@link dev.umpire.run.fault.CheckedBuild} makes a slower program
 * that reports on itself. A program can forge either, so all that comes out is a member of a fixed list and places.
 */
package dev.umpire.run.fault;
