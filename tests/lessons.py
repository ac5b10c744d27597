"""The courses' lessons, by slug."""

from cassino.coach.lessons.courses import COURSES


def basics(rules="classic"):
    return {lesson.slug: lesson for lesson in COURSES[rules].basics}


def exercises(rules="classic"):
    course = COURSES[rules]
    return {slug: course.lesson(slug) for lesson in course.strategy.values() for slug in lesson.pages}


LESSONS = basics()
