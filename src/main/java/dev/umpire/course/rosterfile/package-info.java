/**
 * Reads a course roster, as Canvas, Moodle or a spreadsheet saves it, into rows. Plain Java; nothing is stored.
 *
 * <p>{@link dev.umpire.course.rosterfile.RosterFile#read} goes through these steps, and stops at the first fault with
 * a message that names its line or column:
 *
 * <ol>
 *   <li>{@code RosterText} turns bytes into text, and turns away workbooks and other files that are not CSV.
 *   <li>{@code HeaderSearch} tries each separator on each of the first lines. The line that names the columns thus
 *       settles both the separator and where the title rows end.
 *   <li>{@code Columns} gives each field its column, from the caller's {@code ChosenColumns} and the {@code HeaderNames}.
 *   <li>{@code CsvLines} hands over one record at a time, and {@code RowReader} makes a row of it with the checks in
 *       {@code Cells}. {@code CanvasExport} knows which of Canvas's rows are not students.
 *   <li>{@code DistinctStudents} notices a student who is listed twice.
 * </ol>
 *
 * <p>Only the cells in use outlive their record, so a gradebook's score columns cost no memory.
 */
package dev.umpire.course.rosterfile;
