/**
 * Stores, checks and publishes the revisions of a problem.
 *
 * <p>At start, {@code BundledProblems} stores and publishes each new or changed package of the installation. An upload
 * is checked by {@code CheckRevisionJob}, and an owner may publish it once it has passed. Either way, {@code
 * RevisionWriter} copies out of the package what pages and verdicts need. From then on the database is the only source:
 * {@code RevisionPrograms} unpacks the archive into a node's cache when its programs are needed. Only a bundled
 * revision may run without the sandbox.
 *
 * <p>If a problem's first check fails, {@code FailedUploads} removes the problem in the same transaction, and keeps only
 * the report.
 *
 * <p>A new revision keeps what its changes do not touch. {@code EarlierRevisions} compares its {@code
 * PackageFingerprints} with earlier ones, so that {@code CheckReuse} can skip the check's runs and the pools can be
 * handed over.
 */
package dev.umpire.problem.revision;
