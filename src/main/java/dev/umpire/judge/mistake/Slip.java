package dev.umpire.judge.mistake;

/** A mistake that can be made at any problem. Its hint holds no digit, so it cannot print an expected value. */
public enum Slip {
    INPUT_SENT_BACK("This is your input, sent back. Run your program on it, and send what the program prints."),
    SAMPLE_ANSWER("This is the sample's answer. Run your program on the input that was made for you."),
    EARLIER_INPUT(
            "This answers an earlier input of yours. Each attempt has its own: download it, and run your program again."),
    CUT_SHORT(
            "The output is cut short, and right as far as it goes. Check that your program handles every test and ends normally, and that you sent all that it printed."),
    CHATTER(
            "The right values are there, with other text around them. Remove prompts, labels and debug lines, or print them to standard error."),
    OFF_BY_ONE("Every number is off by one. Check where your counting starts, and the bounds of your loops.");

    private final String hint;

    Slip(String hint) {
        this.hint = hint;
    }

    public String hint() {
        return hint;
    }
}
