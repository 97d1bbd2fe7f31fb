/** The benchmark's baseline: a Quarkus application with Umpire's extensions that only stores one row per request. */
package dev.umpire.baseline;
