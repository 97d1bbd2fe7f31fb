package dev.umpire.run.resident;

import java.util.regex.Pattern;

/**
 * The part of the JDK through which a program can only compute, and use its standard streams. Nothing in it leaves a
 * trace for the next program in the same JVM, or tells that there was an earlier one. What is not listed is not in it.
 */
final class PureApi {
    private static final Pattern CLASSES = Pattern.compile("""
            \\[.*
            | java/lang/(Object|String|StringBuilder|StringBuffer|CharSequence|Appendable|Character|Boolean|Number|Byte
                |Short|Integer|Long|Float|Double|Math|StrictMath|Enum|Record|Comparable|Iterable|Runnable|AutoCloseable
                |Throwable|\\w*Exception|\\w*Error)
            | java/lang/(invoke/(LambdaMetafactory|StringConcatFactory)|runtime/ObjectMethods)
            | java/math/\\w+
            | java/io/((Buffered|ByteArray|Data)?(In|Out)putStream|(Buffered|String)?(Reader|Writer)|InputStreamReader
                |OutputStreamWriter|Print(Stream|Writer)|StreamTokenizer|Closeable|\\w*Exception)
            | java/nio/charset/(Charset|StandardCharsets)
            | java/text/(DecimalFormat|DecimalFormatSymbols|NumberFormat)
            | java/util/(Arrays|Collections?|Objects|Comparator|BitSet|Locale|Scanner|StringTokenizer|StringJoiner
                |Random|SplittableRandom|random/RandomGenerator|Optional\\w*|\\w*Iterator|\\w*SummaryStatistics|\\w*Exception
                |(Abstract|Array|Linked)?List|Vector|Stack|(Array)?Deque|(Priority)?Queue
                |(Abstract|Hash|LinkedHash|Tree|Sorted|Navigable|Enum)?(Map|Set))(\\$\\w+)?
            | java/util/(function/\\w+|regex/\\w+|concurrent/atomic/Atomic(Boolean|Integer|Long|Reference))
            | java/util/stream/((Base|Int|Long|Double)?Stream|Collectors?)
            """, Pattern.COMMENTS);

    /** Of the other classes. */
    private static final Pattern MEMBERS = Pattern.compile("""
            java/lang/System\\.(in|out|err|setIn|setOut|setErr|arraycopy|lineSeparator|nanoTime|currentTimeMillis)
            | java/lang/Thread\\.(<init>|start|join)
            | java/lang/Class\\.(desiredAssertionStatus|getName|getSimpleName)
            """, Pattern.COMMENTS);

    /** They open a file, show the stack or an object's identity, use the JVM's own threads, or change it for good. */
    private static final Pattern EXCEPTIONS = Pattern.compile("""
            java/io/Print(Stream|Writer)\\.<init>\\(Ljava/lang/String;.*
            | (java/lang/(Object|Enum)|\\[[^.]*)\\.hashCode\\(.*
            | [^.]*\\.(getStackTrace\\(|printStackTrace\\(L).*
            | java/[^.]*\\.(parallel\\w*|setDefault)\\(.*
            """, Pattern.COMMENTS);

    private PureApi() {}

    /** Names are as in a class file. */
    static boolean hasClass(String name) {
        return CLASSES.matcher(name).matches();
    }

    static boolean hasMember(String owner, String name, String descriptor) {
        return (hasClass(owner) || MEMBERS.matcher(owner + "." + name).matches()) && !bars(owner, name, descriptor);
    }

    /** The owner may be a program's own class, which has inherited the member. */
    static boolean bars(String owner, String name, String descriptor) {
        return EXCEPTIONS.matcher(owner + "." + name + descriptor).matches();
    }
}
