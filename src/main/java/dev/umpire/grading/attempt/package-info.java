/** Opens, shows and abandons attempts. */
package dev.umpire.grading.attempt;
