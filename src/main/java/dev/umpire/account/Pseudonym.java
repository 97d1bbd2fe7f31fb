package dev.umpire.account;

import java.math.BigInteger;
import java.util.List;
import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * What stands for an account in one place, such as a course. Nothing links it to the account's pseudonym in another, so
 * staff learn nothing about other boards by putting somebody on their own.
 *
 * @param id a number for programs, which does not reveal the order of accounts
 * @param name such as {@code amber-otter~4k7q2}, which no username or alias can imitate, as none has a tilde
 */
public record Pseudonym(String id, String name) {
    private static final List<String> ADJECTIVES = List.of(StringUtils.split("""
            agile amber azure bold brave breezy bright brisk calm cedar civil clear clever coral cosmic crisp
            daring deft dusky eager early fair fleet frosty gentle glad golden grand happy hardy hazel honest
            indigo jade jolly keen kind lively lucid lucky lunar mellow merry mighty misty nimble noble olive
            plucky polar proud quick quiet rapid royal silver snowy solar steady sunny swift teal vivid witty"""));
    private static final List<String> ANIMALS = List.of(StringUtils.split("""
            alpaca badger bear beaver bison camel condor crane deer dingo dove eagle egret elk falcon ferret
            finch fox gecko gull hare hawk heron ibex ibis jaguar jay kiwi koala lark lemur lion
            llama lynx marten mink moose newt ocelot orca osprey otter owl panda puffin puma quail raven
            robin salmon seal stork swan tapir tern tiger toucan trout turtle wolf wombat wren yak zebra"""));

    /** With this length, two students of a course of 6,000 share a name in one of 8,000 such courses. */
    private static final int SUFFIX_LENGTH = 5;

    Pseudonym named(String other) {
        return new Pseudonym(id, other);
    }

    static Pseudonym of(UUID key, String place) {
        byte[] hash = DigestUtils.sha256(key + " " + place);
        String suffix = StringUtils.right(new BigInteger(1, hash, 2, 8).toString(32), SUFFIX_LENGTH);
        return new Pseudonym(
                new BigInteger(1, hash, 10, 6).toString(),
                ADJECTIVES.get(Math.floorMod(hash[0], ADJECTIVES.size())) + "-"
                        + ANIMALS.get(Math.floorMod(hash[1], ANIMALS.size())) + "~" + suffix);
    }
}
