/** Calls a server's API, and keeps the login. */
package dev.umpire.cli.client;
