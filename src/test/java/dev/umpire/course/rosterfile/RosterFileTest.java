package dev.umpire.course.rosterfile;

import static dev.umpire.course.rosterfile.RosterField.EMAIL;
import static dev.umpire.course.rosterfile.RosterField.LAST_NAME;
import static dev.umpire.course.rosterfile.RosterField.NAME;
import static dev.umpire.course.rosterfile.RosterField.SECTION;
import static dev.umpire.course.rosterfile.RosterField.STUDENT_ID;
import static dev.umpire.course.rosterfile.RosterField.USERNAME;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.umpire.course.rosterfile.RosterFile.SkippedRow;
import dev.umpire.course.rosterfile.RosterFile.UsedColumn;
import dev.umpire.platform.Refusal;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RosterFileTest {
    private static RosterFile read(String text) {
        return read(text, Map.of());
    }

    private static RosterFile read(String text, Map<RosterField, String> chosen) {
        return RosterFile.read(text.getBytes(UTF_8), chosen);
    }

    private static RosterRow first(String text) {
        return read(text).rows().get(0);
    }

    private static String refusal(String text) {
        return refusal(text, Map.of());
    }

    private static String refusal(String text, Map<RosterField, String> chosen) {
        return refusal(text.getBytes(UTF_8), chosen);
    }

    private static String refusal(byte[] bytes, Map<RosterField, String> chosen) {
        Refusal refusal = catchThrowableOfType(Refusal.class, () -> RosterFile.read(bytes, chosen));
        assertThat(refusal).isNotNull();
        assertThat(refusal.status()).isEqualTo(422);
        assertThat(refusal.detail()).doesNotContainPattern("\\p{Cc}");
        return refusal.detail();
    }

    @Nested
    class Saving {
        @ParameterizedTest
        @ValueSource(strings = {",", ";", "\t", "|"})
        void aNameSurvivesEverySeparatorAndEncoding(String separator) {
            String text = "email" + separator + "name\r\nzoe@example.edu" + separator + "\"Núñez, Zoë\"\r\n";
            for (byte[] bytes : List.of(
                    ("\uFEFF" + text).getBytes(UTF_8),
                    ("\uFEFF" + text).getBytes(UTF_16LE),
                    text.getBytes(Charset.forName("windows-1252")))) {
                assertThat(RosterFile.read(bytes, Map.of()).rows())
                        .containsExactly(
                                new RosterRow(2, null, null, "Núñez, Zoë", "zoe@example.edu", null, null, null));
            }
        }

        @ParameterizedTest
        @ValueSource(strings = {"\n", "\r\n", "\r"})
        void linesArePhysicalLines(String end) {
            RosterFile file = read("""
                    sep=;
                    "Sample" course, autumn
                    Email;teacher@example.edu
                    Course;Samples;ID;4711
                    ;;
                    User Name;Full_Name;Section

                    zoe;"Zoë
                    Sample";A
                    ;;
                    li;Li Sample;B""".replace("\n", end));
            assertThat(file.rows())
                    .containsExactly(
                            new RosterRow(8, "zoe", "zoe", "Zoë Sample", null, null, "A", null),
                            new RosterRow(11, "li", "li", "Li Sample", null, null, "B", null));
            assertThat(file.skipped()).isEmpty();
        }

        @Test
        void anotherKindOfFileIsNamed() {
            Map.of(
                            "PK\3\4[Content_Types].xml", ".xlsx",
                            "PK\3\4mimetypeapplication/vnd.oasis.opendocument.spreadsheet", ".ods",
                            "ÐÏ\21à", "(.xls)",
                            "%PDF-1.7", "PDF",
                            " [{\"email\": \"zoe@example.edu\"}]", "JSON",
                            "e\0m\0a\0i\0l\0", "UTF-16 without")
                    .forEach((start, kind) -> assertThat(refusal(start.getBytes(ISO_8859_1), Map.of()))
                            .contains(kind, "Save it as CSV"));
        }

        @Test
        void aStrayByteInMarkedUtf8IsRefusedWithItsLine() {
            assertThat(refusal("ï»¿login,name\nzoe,Zoë Sample".getBytes(ISO_8859_1), Map.of()))
                    .contains("line 2", "damaged");
        }
    }

    @Nested
    class Canvas {
        private static final String HEADER = "Student,ID,SIS User ID,SIS Login ID,Section\n";

        @Test
        void anExportGivesItsStudentsAndReportsTheOtherRows() {
            RosterFile file = read("""
                    Student,ID,SIS User ID,SIS Login ID,Section,HW 1 (9001),Current Score
                    ,,,,,Manual Posting,
                        Points Possible,,,,,100.00,(read only)
                    "Núñez, Zoë",501,00123456,znunez,Lab 1 and Lecture,87.50,87.50
                    "Wu, Li",502,00123457,lwu,Lecture,EX,
                    "Student, Test",599,,0123456789abcdef0123456789abcdef01234567,Lecture,,
                    """);
            assertThat(file.rows())
                    .containsExactly(
                            new RosterRow(
                                    4, "znunez", "znunez", "Núñez, Zoë", null, "00123456", "Lab 1 and Lecture", "501"),
                            new RosterRow(5, "lwu", "lwu", "Wu, Li", null, "00123457", "Lecture", "502"));
            assertThat(file.skipped())
                    .containsExactly(
                            new SkippedRow(2, "This is Canvas's row of posting policies."),
                            new SkippedRow(3, "This is Canvas's row of points possible."),
                            new SkippedRow(6, "This is Canvas's test student."));
        }

        @Test
        void theNameMayComeInTwoColumns() {
            RosterFile file = read("""
                    LastName,FirstName,ID,SIS Login ID,Section
                        Points Possible,,,,
                    Sample,Zoë,501,zoe,A
                    Student,Test,599,,A""");
            assertThat(file.rows())
                    .containsExactly(new RosterRow(3, "zoe", "zoe", "Zoë Sample", null, null, "A", "501"));
        }

        @Test
        void aLoginThatIsNoUsernameIsKept() {
            assertThat(first(HEADER + "Zoë Sample,501,,CAMPUS\\zoe,A"))
                    .isEqualTo(new RosterRow(2, null, "CAMPUS\\zoe", "Zoë Sample", null, "", "A", "501"));
        }

        @Test
        void aTestStudentWithASisIdIsReal() {
            assertThat(first(HEADER + "Test Student,501,007,ts,A").studentId()).isEqualTo("007");
        }

        @Test
        void withoutSisDataTheMessageOffersCanvasNumbers() {
            String text = "Student,ID,Section\n    Points Possible,,\nZoë Sample,501,A";
            assertThat(refusal(text)).contains("line 1", "?student_id_column=ID");
            assertThat(refusal(HEADER + "Zoë Sample,501,,,A")).contains("line 2", "?student_id_column=ID");
            assertThat(read(text, Map.of(STUDENT_ID, "ID")).rows())
                    .containsExactly(new RosterRow(3, null, null, "Zoë Sample", null, "501", "A", "501"));
        }

        @Test
        void elsewhereIdIsTheStudentId() {
            assertThat(first("Student,ID,Section\nZoë Sample,0501,A"))
                    .isEqualTo(new RosterRow(2, null, null, "Zoë Sample", null, "0501", "A", null));
        }
    }

    @Nested
    class Moodle {
        @ParameterizedTest
        @ValueSource(
                strings = {
                    "\"First name\",\"Last name\",\"ID number\",\"Email address\",Groups,Suspended",
                    "Vorname,Nachname,ID-Nummer,E-Mail-Adresse,Gruppen,Gesperrt",
                    "Prénom,Nom,Numéro d’identification,Adresse de courriel,Groupes,Suspendu",
                    "Nombre,Apellido(s),Número de ID,Dirección de correo,Grupos,Suspendido"
                })
        void headersAreKnownInFourLanguagesAndTheSuspendedAreSkipped(String header) {
            RosterFile file = read(header + "\nZoë,Sample,007,zoe@example.edu,A,\nLi,Sample,008,li@example.edu,A,Yes");
            assertThat(file.rows())
                    .containsExactly(new RosterRow(2, null, null, "Zoë Sample", "zoe@example.edu", "007", "A", null));
            assertThat(file.skipped()).containsExactly(new SkippedRow(3, "This student is suspended."));
        }

        @Test
        void aGradeExportReportsOnlyTheColumnsInUse() {
            assertThat(read("Surname,First name,Email address,Quiz: Email (Real)\nSample,Zoë,zoe@example.edu,8")
                            .columns())
                    .containsExactly(
                            new UsedColumn(RosterField.FIRST_NAME, "First name"),
                            new UsedColumn(LAST_NAME, "Surname"),
                            new UsedColumn(EMAIL, "Email address"));
        }
    }

    @Nested
    class Choosing {
        private static final String TWO_EMAILS = "Work email,Home email\nwork@example.edu,home@example.org";

        @Test
        void twoCandidatesAreBothNamed() {
            assertThat(refusal(TWO_EMAILS)).contains("'Work email'", "'Home email'", "?email_column=Work email");
            assertThat(refusal("email,email\na@example.edu,b@example.edu")).contains("?email_column=1");
        }

        @ParameterizedTest
        @ValueSource(strings = {"HOME_E-MAIL", "2"})
        void aHeaderOrANumberChooses(String choice) {
            assertThat(read(TWO_EMAILS, Map.of(EMAIL, choice)).rows().get(0).email())
                    .isEqualTo("home@example.org");
        }

        @Test
        void aChoiceThatFitsNoColumnIsRefused() {
            assertThat(refusal(TWO_EMAILS, Map.of(EMAIL, "Po\0st"))).contains("'Po?st'", "'Work email', 'Home email'");
            assertThat(refusal(TWO_EMAILS, Map.of(EMAIL, "3"))).contains("from 1 to 2", "email_column is 3");
        }

        @Test
        void anEmailMayAlsoBeTheUsernameAndAFieldMayBeIgnored() {
            assertThat(read("email,section\nzoe@example.edu,A", Map.of(USERNAME, "email", SECTION, ""))
                            .rows())
                    .containsExactly(new RosterRow(
                            2, "zoe@example.edu", "zoe@example.edu", null, "zoe@example.edu", null, null, null));
        }

        @Test
        void anUnknownHeaderIsShownAndCanBeChosen() {
            String text = "学号;姓名\n007;Li Sample";
            assertThat(refusal(text)).contains("line 1 is '学号;姓名'", "username, email or student_id");
            assertThat(read(text, Map.of(STUDENT_ID, "学号", NAME, "2")).rows())
                    .containsExactly(new RosterRow(2, null, null, "Li Sample", null, "007", null, null));
        }

        @Test
        void numbersAloneNeedNoHeader() {
            assertThat(read("zoe;Sample, Zoë;student\nli;Sample, Li;user", Map.of(USERNAME, "1", NAME, "2"))
                            .rows())
                    .containsExactly(
                            new RosterRow(1, "zoe", "zoe", "Sample, Zoë", null, null, null, null),
                            new RosterRow(2, "li", "li", "Sample, Li", null, null, null, null));
        }

        @Test
        void aStudentIsNotTakenForTheHeader() {
            assertThat(read("zoe\nsid\nli", Map.of(USERNAME, "1")).rows())
                    .extracting(RosterRow::login)
                    .containsExactly("zoe", "sid", "li");
            assertThat(refusal("name\nZoë\nSid\nLi")).contains("line 1", "names alone");
        }

        @Test
        void nameBesideOneHalfIsTheOtherHalfUnlessThatIsUnclear() {
            assertThat(first("Name;Vorname;Login\nSample;Zoë;zoe").name()).isEqualTo("Zoë Sample");
            String text = "Name,First name,Login\nSample,Zoë,zoe";
            assertThat(refusal(text)).contains("?name_column=1", "?last_name_column=1");
            assertThat(read(text, Map.of(LAST_NAME, "1")).rows().get(0).name()).isEqualTo("Zoë Sample");
            assertThat(read(text, Map.of(NAME, "1")).rows().get(0).name()).isEqualTo("Sample");
        }

        @Test
        void ourGradebookReadsBackWhateverItsContestsAreCalled() {
            assertThat(first("username,name,email,student_id,section,login,suspended,total\nzoe,'=1+1,,007,'-A,1,1,2"))
                    .isEqualTo(new RosterRow(2, "zoe", null, "=1+1", "", "007", "-A", null));
        }
    }

    @Nested
    class Values {
        @ParameterizedTest
        @ValueSource(strings = {"=1+1", "<img src=x onerror=alert(1)>", "'t Sample", "Zoë \"Z\" Sample"})
        void aNameStaysAsItIs(String name) {
            assertThat(first("login,name\nzoe," + name).name()).isEqualTo(name);
        }

        @Test
        void cellsAreTrimmedComposedAndUnwrapped() {
            assertThat(first("login,name,id\n\u00A0Zoe\u200B, \"Zoe\u0308 \t\n Sample\" ,=\"007\""))
                    .isEqualTo(new RosterRow(2, "Zoe", "Zoe", "Zoë Sample", null, "007", null, null));
        }

        @Test
        void anIdLosesADecimalPointAndAPlaceholderIsNoId() {
            assertThat(read("login,id\na,123.0\nb,N/A\nc,N/A\nd,12E345").rows())
                    .extracting(RosterRow::studentId)
                    .containsExactly("123", "", "", "12E345");
        }

        @Test
        void aBadRowIsRefusedWithItsLine() {
            Map.of(
                            "li wu,,,",
                            "cannot be a username",
                            "li,,li.example.edu,",
                            "not an address",
                            "li,,,1.23457E+11",
                            "lost digits",
                            "li,Li\0,,",
                            "control character",
                            "li," + "x".repeat(201),
                            "longer than 200",
                            ",Li Sample,,",
                            "no login, student id or email",
                            "li,Sample,Li,li@example.edu,7",
                            "has 5 cells",
                            "li,Sample, Li,,",
                            "has 5 cells",
                            "li,\"Sample, Li,,\nsam,\"Sample, Sam\",,",
                            "quote is not closed",
                            "Total,,,2",
                            "row of totals")
                    .forEach((row, problem) -> assertThat(refusal("login,name,email,id\nzoe,,,\n" + row))
                            .contains("line 3", problem));
        }

        @Test
        void namesAloneAreRefusedWithWhatToAdd() {
            assertThat(refusal("name\nZoë Sample")).contains("line 1", "Add a column username, email or student_id");
        }

        @Test
        void noStudentIsRefused() {
            assertThat(refusal("")).contains("empty", "line 1");
            assertThat(refusal("Roster\nemail\n\n")).contains("no student", "line 2");
            assertThat(refusal("login,suspended\nzoe,yes")).contains("no student", "line 2");
        }
    }

    @Nested
    class Repeats {
        @Test
        void theSameDataTwiceIsSkipped() {
            assertThat(read("login,name\nzoe,Zoë Sample\nlogin,name\nZOE,Zoë Sample")
                            .skipped())
                    .containsExactly(
                            new SkippedRow(3, "This repeats the header."),
                            new SkippedRow(4, "This repeats the student on line 2."));
        }

        @Test
        void differentDataIsRefusedWithBothLines() {
            assertThat(refusal("email,section\na@example.edu,1\nb@example.edu,1\nA@example.edu,2"))
                    .isEqualTo("The rows on line 2 and line 4 have the same email 'A@example.edu', but differ in"
                            + " section ('1' and '2'). Correct or remove one of them.");
        }

        @Test
        void aStudentWhoComesBackReadsAsBefore() {
            List<RosterRow> both = List.of(
                    new RosterRow(2, "a", "a", null, null, null, null, null),
                    new RosterRow(3, "b", "b", null, null, null, null, null));
            assertThat(read("login\na\nb").rows()).isEqualTo(both);
            assertThat(read("login\na").rows()).isEqualTo(both.subList(0, 1));
            assertThat(read("login\na\nb").rows()).isEqualTo(both);
        }
    }

    @Nested
    @Timeout(30)
    class Size {
        @Test
        void oneRowPastTheLimitIsTooLarge() {
            StringBuilder text = new StringBuilder("login\n");
            for (int i = 0; i < 50_000; i++) {
                text.append("sample").append(i).append('\n');
            }
            assertThat(read(text.toString()).rows()).hasSize(50_000);
            Refusal refusal = catchThrowableOfType(Refusal.class, () -> read(text + "extra"));
            assertThat(refusal.status()).isEqualTo(413);
            assertThat(refusal.detail()).contains("50000");
        }

        @Test
        void anEndlessRowIsStoppedEarly() {
            assertThat(refusal("login\n" + "a,".repeat(1_000_000))).contains("line 2", "more than 250000 characters");
        }
    }
}
