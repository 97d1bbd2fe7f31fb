/**
 * Converts a Polygon export into a package of the format 2025-09.
 *
 * <p>{@link dev.umpire.convert.polygon.PolygonImport} unpacks the export as it would an upload, so a path in {@code
 * problem.xml} cannot lead out of it. Statements, programs and tests are then written by a class each. The checker and the
 * interactor stay testlib's, and {@code umpire.yaml} names them. A standard export leaves out the generated inputs and
 * the answers, and only then does {@code TestFiles} run the export's programs.
 */
package dev.umpire.convert.polygon;
