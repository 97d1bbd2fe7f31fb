/**
 * The registered LMSs, which LTI calls platforms, and our side of each registration.
 *
 * <p>An admin registers one by hand, or gives out an invitation with which it registers itself. A platform's addresses
 * are the only ones that {@code Services} calls, and the only ones that may frame the LTI routes or post to them.
 */
package dev.umpire.campus.platform;
