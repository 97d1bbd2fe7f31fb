/** The pages of accounts: signing in, the links that staff send, one's own account, and the admin's. */
package dev.umpire.web.account;
