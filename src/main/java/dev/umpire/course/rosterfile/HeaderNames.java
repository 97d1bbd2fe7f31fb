package dev.umpire.course.rosterfile;

import static dev.umpire.course.rosterfile.RosterField.EMAIL;
import static dev.umpire.course.rosterfile.RosterField.FIRST_NAME;
import static dev.umpire.course.rosterfile.RosterField.LAST_NAME;
import static dev.umpire.course.rosterfile.RosterField.NAME;
import static dev.umpire.course.rosterfile.RosterField.SECTION;
import static dev.umpire.course.rosterfile.RosterField.STUDENT_ID;
import static dev.umpire.course.rosterfile.RosterField.USERNAME;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What people and their programs call the columns. */
final class HeaderNames {
    /** How surely a header means its field, surest first. */
    enum Fit {
        CLEAR,
        LIKELY,
        /** A known header with a remark, such as "Email (work)" or "Work email". */
        QUALIFIED
    }

    record Meaning(RosterField field, Fit fit) {}

    static final int LONGEST_HEADER = 200;

    // A remark with a digit may be an assignment's number, as in "Login (9001)".
    private static final Pattern REMARK = Pattern.compile("\\([^()\\d]*+\\)$");
    private static final String EMAIL_KIND = "(work|home|personal|private|school|university|college|campus"
            + "|institution|institutional|primary|secondary|preferred|alternate|alternative|contact|user|\\d)";
    private static final Pattern QUALIFIED_EMAIL =
            Pattern.compile(EMAIL_KIND + "email(address)?|email(address)?" + EMAIL_KIND);
    private static final Map<String, Meaning> MEANINGS = new HashMap<>();

    static {
        add(USERNAME, Fit.CLEAR, """
                Username, Login, Login ID, Login name, SIS Login ID, NetID, Benutzername, Anmeldename,
                Nom d'utilisateur, Nombre de usuario""");
        add(USERNAME, Fit.LIKELY, "User, User ID, Account, Handle, Benutzer, Identifiant, Usuario");
        add(NAME, Fit.CLEAR, """
                Name, Full name, Student name, Vollständiger Name, Nom, Nom complet, Nombre, Nombre completo""");
        add(NAME, Fit.LIKELY, "Student, Display name, Participant, Étudiant, Estudiante, Alumno");
        add(FIRST_NAME, Fit.CLEAR, "First name, Given name, Given names, Forename, Vorname, Prénom");
        add(FIRST_NAME, Fit.LIKELY, "First");
        add(LAST_NAME, Fit.CLEAR, """
                Last name, Surname, Family name, Nachname, Familienname, Nom de famille, Apellido, Apellidos""");
        add(LAST_NAME, Fit.LIKELY, "Last");
        add(EMAIL, Fit.CLEAR, """
                Email, Email address, Student email, Student email address, E-Mail-Adresse, Courriel,
                Adresse de courriel, Adresse e-mail, Correo, Correo electrónico, Dirección de correo,
                Dirección de correo electrónico, Dirección Email""");
        add(EMAIL, Fit.LIKELY, "Mail, Emails, Email ID, Mail address, Mailadresse, Adresse mail");
        add(STUDENT_ID, Fit.CLEAR, """
                Student ID, Student number, Student no, Student ID number, SIS User ID, Matriculation number,
                Matrikelnummer, Matrikelnr, Numéro étudiant, Numéro d'étudiant, Matricule, Matrícula, ID number,
                ID-Nummer, Numéro d'identification, Número de ID, Número de identificación""");
        add(STUDENT_ID, Fit.LIKELY, "ID, SID, SIS ID, Roll number, Roll no");
        add(SECTION, Fit.CLEAR, "Section, Sections, Section name, Sección");
        add(SECTION, Fit.LIKELY, "Group, Groups, Gruppe, Gruppen, Groupe, Groupes, Grupo, Grupos");
    }

    private HeaderNames() {}

    static @Nullable Meaning meaning(String header) {
        String key = key(header);
        Meaning known = MEANINGS.get(key);
        if (known != null || key.isEmpty()) {
            return known;
        }
        if (QUALIFIED_EMAIL.matcher(key).matches()) {
            return new Meaning(EMAIL, Fit.QUALIFIED);
        }
        Meaning bare = MEANINGS.get(key(REMARK.matcher(header).replaceFirst("")));
        return bare == null ? null : new Meaning(bare.field(), Fit.QUALIFIED);
    }

    /** A header without its case, accents, spaces and punctuation; "" for text that is too long to be one. */
    static String key(String header) {
        if (header.length() > LONGEST_HEADER) {
            return "";
        }
        // "Student #" holds a number, and "Student" a name.
        return Normalizer.normalize(header.replace("#", "number"), Normalizer.Form.NFKD)
                .codePoints()
                .filter(Character::isLetterOrDigit)
                .map(Character::toLowerCase)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    private static void add(RosterField field, Fit fit, String headers) {
        for (String header : headers.split(",", -1)) {
            MEANINGS.put(key(header), new Meaning(field, fit));
        }
    }
}
