"""The quizzes: a page for a phone, which a build writes, and a view for a terminal."""

from potwise.outputs.job import File, Job


def render(job: Job) -> list[File]:
    from potwise.outputs.quiz.page import page

    return [File("-quiz.html", page(job.course).encode())]
