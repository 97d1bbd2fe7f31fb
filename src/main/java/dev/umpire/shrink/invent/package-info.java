/**
 * Makes up small inputs that are like a package's own. The {@code Inventor} writes one from the layout, and {@code
 * Variation} changes a valid one a little, which keeps rules that nothing has learned. A trait may hold in the test data
 * only by chance, and then the data lacks just the case that is sought. So each is now and then ignored.
 */
package dev.umpire.shrink.invent;
