input=$1 answer=$2 feedback=$3
shift 3

# BAPCtools adds these flags of the default validator, and testlib would take them for the name of a report.
for word; do
    shift
    case $word in case_sensitive | space_change_sensitive) ;; *) set -- "$@" "$word" ;; esac
done

# Turns the exit code of a testlib program, and its message, into this format's result. It returns if that is to accept.
# Its arguments are the code, the points of a perfect output or "points" for the case's own, and whether a share may be given.
settle() {
    cat "$feedback/said" >>"$feedback/judgemessage.txt"
    said=$(grep -E '^(ok|wrong answer|wrong output format|FAIL|unexpected eof|points|partially correct)( |$)' "$feedback/said" | head -n 1)
    case $said in
    'partially correct ('*) points=${said#*(} points=${points%%)*} full=100 ;;
    'points '*) points=${said#points } points=${points%% *} full=$2 ;;
    *)
        [ -n "$said" ] || ! grep -qE '^(Exception in thread|Traceback \()' "$feedback/said" || exit 1
        case $1 in 0) return ;; 1 | 2 | 4 | 8) exit 43 ;; *) exit 1 ;; esac
        ;;
    esac
    case $points in '' | *[!0-9.]*) exit 1 ;; *[1-9]*) ;; *) exit 43 ;; esac
    rm -f "$feedback/score.txt" "$feedback/score_multiplier.txt"
    if [ "$full" = points ]; then
        echo "$points" >"$feedback/score.txt"
        return
    fi
    share=$(LC_ALL=C awk -v points="$points" -v full="$full" 'BEGIN { printf "%.6f", points / full }') || exit 1
    case $share in
    1.000000) ;;
    0.*) if [ "$3" = yes ]; then echo "$share" >"$feedback/score_multiplier.txt"; else exit 43; fi ;;
    *) exit 1 ;;
    esac
}

