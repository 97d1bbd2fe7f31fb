package dev.umpire.grading.counterexample;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.hibernate.annotations.Immutable;

/** An owner's hint for all whose counterexample is one input. It belongs to the problem, and so outlives revisions. */
@Entity
@Immutable
@Table(name = "group_hints")
public class GroupHint extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long problemId;
    String inputKey;
    String hint;
}
